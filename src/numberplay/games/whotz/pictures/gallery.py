"""Every picture that a clue may be built from. The client has the art, under the same names."""

from msgspec import Struct

from numberplay.games.whotz.facts import Kind

YOUNGEST = 5


class Picture(Struct, frozen=True):
    """A thing, and how many of some part it has. Every one of those parts is drawn."""

    name: str
    value: int
    kind: Kind
    from_age: int = YOUNGEST


# A kind is spent once it is used, so each small value comes in many kinds. Whatever countries
# count differently is left out: continents, seasons, a rainbow's colours, a cat's lives.
PICTURES = (
    Picture("cupcake-candle", 1, Kind.AGE),
    Picture("round-cake-candles", 4, Kind.AGE),
    Picture("chocolate-cake-candles", 6, Kind.AGE),
    Picture("tall-cake-candles", 9, Kind.AGE),
    Picture("face-nose", 1, Kind.BODY),
    Picture("face-eyes", 2, Kind.BODY),
    Picture("arms-and-legs", 4, Kind.BODY),
    Picture("hand-fingers", 5, Kind.BODY),
    Picture("foot-toes", 5, Kind.BODY),
    Picture("both-hands-fingers", 10, Kind.BODY),
    Picture("fingers-and-toes", 20, Kind.BODY, from_age=7),
    Picture("elephant-trunk", 1, Kind.ANIMALS),
    Picture("rabbit-ears", 2, Kind.ANIMALS),
    Picture("triceratops-horns", 3, Kind.ANIMALS),
    Picture("dog-legs", 4, Kind.ANIMALS),
    Picture("butterfly-wings", 4, Kind.ANIMALS),
    Picture("starfish-arms", 5, Kind.ANIMALS),
    Picture("ant-legs", 6, Kind.ANIMALS),
    Picture("ladybird-spots", 7, Kind.ANIMALS),
    Picture("spider-legs", 8, Kind.ANIMALS),
    Picture("octopus-arms", 8, Kind.ANIMALS),
    Picture("match-football", 1, Kind.SPORT),
    Picture("boxing-gloves", 2, Kind.SPORT),
    Picture("winners-medals", 3, Kind.SPORT),
    Picture("doubles-rackets", 4, Kind.SPORT),
    Picture("bowling-pins", 10, Kind.SPORT),
    Picture("football-team", 11, Kind.SPORT, from_age=6),
    Picture("pool-balls", 15, Kind.SPORT, from_age=8),
    Picture("daytime-sun", 1, Kind.TIME),
    Picture("clock-hands", 2, Kind.TIME),
    Picture("week-days", 7, Kind.TIME),
    Picture("clock-hours", 12, Kind.TIME, from_age=6),
    Picture("hour-minutes", 60, Kind.TIME, from_age=8),
    Picture("triangle-sides", 3, Kind.SHAPES),
    Picture("clover-leaves", 3, Kind.SHAPES),
    Picture("square-sides", 4, Kind.SHAPES),
    Picture("star-points", 5, Kind.SHAPES),
    Picture("blossom-petals", 5, Kind.SHAPES),
    Picture("snowflake-arms", 6, Kind.SHAPES),
    Picture("cube-corners", 8, Kind.SHAPES, from_age=7),
    Picture("piggy-bank-coin", 1, Kind.MONEY),
    Picture("purse-coins", 3, Kind.MONEY),
    Picture("treasure-coins", 5, Kind.MONEY),
    Picture("unicorn-horn", 1, Kind.STORIES),
    Picture("glass-slippers", 2, Kind.STORIES),
    Picture("little-pigs", 3, Kind.STORIES),
    Picture("goldilocks-bears", 3, Kind.STORIES),
    Picture("snow-white-dwarfs", 7, Kind.STORIES),
    Picture("singer-microphone", 1, Kind.MUSIC),
    Picture("drum-sticks", 2, Kind.MUSIC),
    Picture("trumpet-valves", 3, Kind.MUSIC),
    Picture("violin-strings", 4, Kind.MUSIC),
    Picture("tambourine-jingles", 5, Kind.MUSIC),
    Picture("guitar-strings", 6, Kind.MUSIC),
    Picture("xylophone-bars", 8, Kind.MUSIC),
    Picture("spinning-top", 1, Kind.GAMES),
    Picture("skipping-rope-handles", 2, Kind.GAMES),
    Picture("juggling-balls", 3, Kind.GAMES),
    Picture("jigsaw-pieces", 4, Kind.GAMES),
    Picture("die-spots", 6, Kind.GAMES),
    Picture("tangram-pieces", 7, Kind.GAMES, from_age=6),
    Picture("noughts-and-crosses-squares", 9, Kind.GAMES),
    Picture("chessboard-squares", 64, Kind.GAMES, from_age=9),
    Picture("scales-pans", 2, Kind.MEASURES),
    Picture("measuring-spoons", 3, Kind.MEASURES),
    Picture("abacus-beads", 100, Kind.MEASURES, from_age=7),
    Picture("earth-moon", 1, Kind.GEOGRAPHY),
    Picture("earth-poles", 2, Kind.GEOGRAPHY, from_age=6),
    Picture("giza-pyramids", 3, Kind.GEOGRAPHY),
    Picture("compass-points", 4, Kind.GEOGRAPHY),
    Picture("plough-stars", 7, Kind.GEOGRAPHY, from_age=6),
    Picture("sun-planets", 8, Kind.GEOGRAPHY, from_age=6),
    Picture("unicycle-wheel", 1, Kind.VEHICLES),
    Picture("bicycle-wheels", 2, Kind.VEHICLES),
    Picture("tricycle-wheels", 3, Kind.VEHICLES),
    Picture("car-wheels", 4, Kind.VEHICLES),
    Picture("train-carriages", 5, Kind.VEHICLES),
    Picture("bus-windows", 6, Kind.VEHICLES),
    Picture("roller-skates-wheels", 8, Kind.VEHICLES),
    Picture("pair-of-socks", 2, Kind.COLLECTIVE),
    Picture("bunch-of-bananas", 4, Kind.COLLECTIVE),
    Picture("peas-in-a-pod", 5, Kind.COLLECTIVE),
    Picture("half-dozen-eggs", 6, Kind.COLLECTIVE),
    Picture("bunch-of-balloons", 7, Kind.COLLECTIVE),
    Picture("bunch-of-grapes", 9, Kind.COLLECTIVE),
    Picture("box-of-crayons", 10, Kind.COLLECTIVE),
    Picture("dozen-eggs", 12, Kind.COLLECTIVE),
)
BY_NAME = {picture.name: picture for picture in PICTURES}


def pictures_for(age: int) -> tuple[Picture, ...]:
    """Those that a child of this age knows. Younger children get the five-year-old's."""
    return tuple(picture for picture in PICTURES if picture.from_age <= max(age, YOUNGEST))
