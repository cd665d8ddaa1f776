#!/bin/sh
# Playwright starts one program, with flags of its own. This puts our command line in front of them, and of two profiles
# Chromium takes the later.
eval "exec $BENCH_BROWSER_COMMAND \"\$@\" --user-data-dir=\"\$BENCH_BROWSER_PROFILE\""
