"""What pictures say, as (English, Chinese)."""

MESSAGES = {
    "picture.step": ("Step {step}", "第 {step} 步"),
    "picture.before": ("Before step {step}", "第 {step} 步之前"),
    "picture.sheet": ("Tower of Hanoi, {n:disk}: steps {first} to {last}", "汉诺塔，{n} 个盘：第 {first} 至 {last} 步"),
    "picture.animation": ("Tower of Hanoi, {n:disk}: {count:move}", "汉诺塔，{n} 个盘：共 {count} 步"),
    "picture.map": ("The positions of {n:disk}, and the moves between them", "{n} 个盘的所有局面及其间的移动"),
    "picture.letters": ("A letter for each disk's peg, largest disk first", "每个字母是一个盘所在的柱子，从大盘到小盘"),
    "picture.many_boards": ("A sheet holds up to {limit} boards, and this range has {count}. Choose a shorter range.", "一张图最多放 {limit} 个局面，这个范围有 {count} 个。请缩小范围。"),
    "picture.many_moves": ("An animation plays up to {limit} moves, and this range has {count}. Choose a shorter range.", "动画最多播放 {limit} 步，这个范围有 {count} 步。请缩小范围。"),
    "picture.many_disks": ("An animation shows up to {limit} disks, and this puzzle has {count}. A sheet can show any number.", "动画最多显示 {limit} 个盘，本题有 {count} 个。分步图不限盘数。"),
    "picture.no_moves": ("There are no moves to play.", "没有可以播放的移动。"),
}  # fmt: skip
