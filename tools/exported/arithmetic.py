from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.help import SumHelp

UNIONS = {"Ticked": tuple[FactSet, ...]}
STRUCTS = [SumHelp]
