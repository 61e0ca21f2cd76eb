from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from wasteland.accounts.throttle import FORECASTS

from ..forecast import jobs
from ..forecast.charts import laid_out
from ..forms.forecast import QuestionForm
from ..play.drafts import current_fight
from .requests import gm_encounter, params_of


def forecast(request: HttpRequest, encounter_id: str) -> HttpResponse:
    """A POST asks for the forecast of the fight as it now is. A GET says how far it has got."""
    encounter, seat = gm_encounter(request, encounter_id)
    template = (
        "forecast/pane.html#answer"
        if encounter.stage == encounter.Stage.PREPARED
        else "forecast/pane.html#odds"
    )
    if request.method == "POST":
        form, fight = QuestionForm(params_of(request)), current_fight(encounter)
        if not form.is_valid():
            trouble = " ".join(f"{each.label}: {each.errors[0]}" for each in form if each.errors)
            return render(request, template, {"trouble": trouble})
        if not jobs.is_current(encounter, fight, question := form.question(fight)):
            if not FORECASTS.allows(str(seat.user_id)):
                trouble = f"That is over {FORECASTS.most} forecasts in a minute. Wait a moment."
                return render(request, template, {"trouble": trouble})
            jobs.ask(encounter, fight, question)
    answer = jobs.answer_for(encounter)
    return render(
        request, template, laid_out(answer) | {"trouble": answer.trouble} if answer else {}
    )
