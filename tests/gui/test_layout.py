"""Columns that follow the width."""

from PySide6.QtWidgets import QWidget

from bedroll.gui.widgets.layout import Grid

from support.window import settle


def test_a_scroll_bar_s_coming_and_going_changes_no_columns(player, qtbot):
    """Fewer columns can be shorter, and then the bar would come and go without end."""
    cells = [QWidget() for _ in range(3)]
    grid = Grid(cells, width=165, most=3, gap=12)
    qtbot.addWidget(grid)
    grid.show()
    columns = []
    for width in 522, 512, 522, 480, 512, 522:
        grid.resize(width, 200)
        settle()
        columns.append(len({cell.x() for cell in cells}))
    assert columns == [3, 3, 3, 2, 2, 3]
