// A chosen folder is sent with its files' paths, and without what editors hide in it.

import { say } from "./notes.js";

// As DATA_UPLOAD_MAX_NUMBER_FILES.
const MOST_FILES = 2000;

document.addEventListener(
  "htmx:configRequest",
  (event) => {
    const { elt: form, formData } = event.detail;
    if (!("sendsFolder" in form.dataset)) return;
    const files = [...form.elements.folder.files].filter((file) => !file.webkitRelativePath.includes("/."));
    if (files.length + form.elements.files.files.length > MOST_FILES) {
      event.preventDefault();
      event.stopPropagation();
      return say(`That is over ${MOST_FILES} files. Zip the folder, and choose the zip.`, form.getBoundingClientRect());
    }
    formData.delete("folder");
    for (const file of files) formData.append("folder", file);
    formData.set("paths", files.map((file) => file.webkitRelativePath).join("\n"));
  },
  true,
);
