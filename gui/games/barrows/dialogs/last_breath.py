"""Last Breath as a dialog, drawn with the sheet's own cards."""

from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.forms import Form
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.games.barrows.panels.breath import BreathCard
from bedroll.gui.games.barrows.panels.result import ResultCard
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import set_shown


class LastBreathDialog(Dialog):
    def __init__(self, context: SheetContext[Hero], opened: OpenForm) -> None:
        super().__init__(context.front, opened.form.title, width=420, height=380)
        self._context = context.about(context.handle.id)
        live = LiveForm(self, opened, self._context, self._show)
        self._breath = BreathCard(self._context)
        self._result = ResultCard(self._context)
        self.add(self._result, self._breath, STRETCH)
        self._close = self.add_button("Close")
        self._go_on = self.add_button("", live.press, primary=True)
        self._show(opened.form)
        self.open()

    def _show(self, form: Form) -> None:
        view = self._context.viewer.sheet(self._context.handle.id)
        self.intro.say(form.intro)
        self._breath.show_view(view)
        self._result.show_view(view)
        set_shown(self._result, any(one.key == "result" for one in form.preview))
        self._go_on.set_label(form.button or "".join(one.label for one in form.footer))
        self._go_on.setEnabled(bool(form.button))
        set_shown(self._go_on, bool(self._go_on.label))
        if self._context.state.status == "dead" and not self._go_on.label:
            self.accept()

    def focus_first(self) -> None:
        """When it opens unasked, a stray Enter must not roll or confirm anything."""
        if self._go_on.label:
            self._close.setFocus()
        else:
            super().focus_first()
