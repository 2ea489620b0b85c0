from numberplay.learning import evidence
from numberplay.learning.findings import Findings
from numberplay.learning.model import QUICK_MS
from numberplay.live.classes.reports import ReportPage
from numberplay.reports.spreadsheet import COLUMNS, CsvTable
from numberplay.reports.summary import LessonEnding

UNIONS = {"ReportTable": CsvTable}
STRUCTS = [Findings, LessonEnding, ReportPage]
CONSTANTS = {
    "CSV_COLUMNS": sorted({column for columns in COLUMNS.values() for column in columns}),
    "EVIDENCE": {
        "quick_s": QUICK_MS // 1000,
        "run": evidence.FACT_RUN,
        "last": evidence.FACT_WINDOW,
        "misses": evidence.FACT_MISSES,
        "fewest": evidence.FEWEST_ANSWERS,
        "window": evidence.WINDOW,
        "secure": evidence.SECURE_PERCENT,
        "shaky": evidence.SHAKY_PERCENT,
    },
}
