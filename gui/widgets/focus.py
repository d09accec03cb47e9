"""Tab follows the layout as it is now, whatever order its widgets were made in."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QPushButton, QScrollArea, QWidget


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    """The controls in a widget that the keyboard can reach, in reading order."""
    if widget.isHidden() or not widget.isEnabled():
        return
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
        yield widget
    if isinstance(widget, QScrollArea):
        inside = [widget.widget()]
    elif isinstance(widget, QMainWindow):
        inside = [widget.centralWidget()]
    elif layout := widget.layout():
        inside = list(laid_out(layout))
    else:
        children = [child for child in widget.children() if isinstance(child, QWidget)]
        inside = sorted(children, key=lambda child: (child.y(), child.x()))
    for child in inside:
        if child and not child.isWindow():
            yield from tab_stops(child)


def first_stop(widget: QWidget) -> QWidget | None:
    """Where the focus starts. Among choices that is the picked one, so Enter changes nothing."""
    stops = tab_stops(widget)
    first = next(stops, None)
    if isinstance(first, QPushButton) and first.isCheckable() and not first.isChecked():
        beside = (stop for stop in stops if stop.parentWidget() is first.parentWidget())
        return next((s for s in beside if isinstance(s, QPushButton) and s.isChecked()), first)
    return first


def laid_out(layout: QLayout) -> Iterator[QWidget]:
    for place in range(layout.count()):
        item = layout.itemAt(place)
        if item and (widget := item.widget()):
            yield widget
        elif item and (inner := item.layout()):
            yield from laid_out(inner)


def _nearest(stops: list[QWidget], gone: QWidget | None) -> QWidget:
    """Where the focus goes when its control does: the first stop in the same card, or around it."""
    around = gone and gone.parentWidget()
    if around is None:
        return stops[0]
    return next(filter(around.isAncestorOf, stops), None) or _nearest(stops, around)


class TabsInReadingOrder:
    """For windows and dialogs. Name it before the Qt class."""

    def tab_order(self) -> list[QWidget]:
        assert isinstance(self, QWidget)
        return list(tab_stops(self))

    def focusNextPrevChild(self, forward: bool) -> bool:
        assert isinstance(self, QWidget)
        stops = self.tab_order()[:: 1 if forward else -1]
        if not stops:
            return False
        now = self.focusWidget()
        reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        if now in stops:
            stops[(stops.index(now) + 1) % len(stops)].setFocus(reason)
        elif now and now.underMouse():
            _nearest(stops, now).setFocus(Qt.FocusReason.MouseFocusReason)
        else:
            _nearest(stops, now).setFocus(reason)
        return True

    def focus_first(self) -> None:
        assert isinstance(self, QWidget)
        if first := first_stop(self):
            first.setFocus()
