"""Messages about many answers at once, as (English, Chinese)."""

MESSAGES = {
    "answers.totals": ("{solved} of {cases} solved, {optimal} optimal. Unfinished {unfinished}, illegal {illegal}, unreadable {unreadable}, errors {errors}.", "{cases} 份中 {solved} 份完成，其中 {optimal} 份最优。未完成 {unfinished}，不合规则 {illegal}，无法读取 {unreadable}，出错 {errors}。"),
}  # fmt: skip
