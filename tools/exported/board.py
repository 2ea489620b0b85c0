from numberplay.board.course import Year
from numberplay.board.play import BoardPlay, BoardScene, BoardView

UNIONS = {"BoardScene": BoardScene}
STRUCTS = [Year, BoardPlay, BoardView]
