from django import forms

from campaign.core.forms.base import EditForm
from campaign.core.models.ruling import Ruling


class RulingForm(EditForm):
    class Meta:
        model = Ruling
        fields = ["text", "made_on", "secret"]
        widgets = {"made_on": forms.DateInput({"type": "date"}, "%Y-%m-%d")}
