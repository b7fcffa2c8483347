// A browser allows six connections to a host, so only its newest few tabs hold a stream.
// Web Locks would be simpler, but need HTTPS, which home Wi-Fi does not have.

const MOST_STREAMS = 3;

const channel = new BroadcastChannel("tenfoot-streams");
const thisTab = Math.random();
// When each of the other tabs opened its stream.
const others = new Map();
let opened = 0;

export function sayStreaming(streaming) {
  if (streaming) opened = Date.now() + thisTab;
  channel.postMessage({ tab: thisTab, since: streaming ? opened : 0 });
}

export const isCrowdedOut = () => [...others.values()].filter((since) => since > opened).length >= MOST_STREAMS;

export function whenCrowdedOut(giveWay) {
  channel.addEventListener("message", ({ data: { tab, since } }) => {
    others.set(tab, since);
    if (isCrowdedOut()) giveWay();
  });
}
