#!/bin/sh
# Playwright starts one program, with flags of its own. This puts our command line in front of them, and of two profiles
# Chromium takes the later. It would also take only the later of two lists of features, so ours joins Playwright's.
# With RenderDocument each load gets a new frame and compositor, which takes a third of its time.
for flag do
  shift
  case $flag in --disable-features=*) flag=$flag,RenderDocument ;; esac
  set -- "$@" "$flag"
done
eval "exec $BENCH_BROWSER_COMMAND \"\$@\" --user-data-dir=\"\$BENCH_BROWSER_PROFILE\""
