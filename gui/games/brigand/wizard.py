"""The wizard that makes a Brigand. Only the step that spends three points is drawn by hand."""

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.view.compare import compare_form
from bedroll.core.games.brigand.view.wizard import WIZARD
from bedroll.core.views.forms import Form
from bedroll.gui.base.document import Document
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.games.brigand.dialogs.catalogue import Catalogue
from bedroll.gui.games.brigand.dialogs.compare import CompareDialog
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.wizard.dialog import WizardDialog


def make_wizard(document: Document, parent: QWidget) -> WizardDialog:
    own_forms = {compare_form: CompareDialog}
    return WizardDialog(document, parent, WIZARD, {"points": _PointsPage}, own_forms)


class _PointsPage(QWidget):
    def __init__(self, live: LiveForm) -> None:
        super().__init__()
        self._left = Label("", "strong")
        self._bought = FormOffers(live.take)
        self._compare = FormOffers(live.take, wrap=False)
        self._catalogue = Catalogue(live.form, live.take)
        head = row(self._left, (self._bought, 99), STRETCH, self._compare)
        self.setLayout(column(head, (self._catalogue, 1), gap=6))

    def show_state(self, form: Form) -> None:
        points = next(one for one in form.preview if one.key == "points")
        self._left.setText(points.text)
        self._bought.show_offers(points.footer)
        self._compare.show_offers(points.offers)
        self._catalogue.show_form(form)
