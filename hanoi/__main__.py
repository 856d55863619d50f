import sys

from hanoi.cli import main

sys.exit(main())
