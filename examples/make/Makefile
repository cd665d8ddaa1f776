# A leaderboard of the models in models.txt that redoes only what has changed. See docs/recipes.md.
#
#   make -j4                        ask, verify, and write table.txt and report.html
#   make -j4 VERIFY='--seed 2'      play the same answers another way, at no cost
#   make -j4 reverify               play them again as they are, such as after a browser update

SUITE   = tea-garden
MODELS  = $(shell bench-prompt $(SUITE) --models models.txt | sed 's/.*"model":"\([^"]*\)".*/\1/')
PROMPT  = --trials 3
COLLECT =
VERIFY  =

SHELL := bash -o pipefail
# Exit code 3 means that some runs could not be carried out, and that every record was still written.
keep = || [ $$? = 3 ]
# A failed step leaves no file, so the next make tries it again. Runs that were paid for stay in runs/.
.DELETE_ON_ERROR:
.PHONY: all reverify FORCE

# A target's name can hold no colon, and a slash would make a folder.
names   := $(subst :,+,$(subst /,__,$(MODELS)))
model    = $(subst +,:,$(subst __,/,$*))
answers := $(names:%=answers/%.jsonl)
results := $(names:%=results/%.jsonl)

ifeq ($(names),)
$(error put a model id on each line of models.txt)
endif

# The answers in which a run could not be carried out. They get an `error` row, and the next make asks again.
failed = grep -ls '"status":"error"' $(answers)

all: table.txt report.html
	@! { $(failed) || true; } | sed 's/^/not every run was measured: /' | grep . >&2

$(shell $(failed)): FORCE

$(answers): answers/%.jsonl: settings/ask | answers
	bench-prompt $(SUITE) --model '$(model)' $(PROMPT) | bench-collect $(COLLECT) > $@ $(keep)

$(results): results/%.jsonl: answers/%.jsonl settings/verify | results
	bench-verify-html --jobs 1 $(VERIFY) < $< | bench-score > $@

table.txt: $(results) settings/models
	bench-table $(results) > $@

report.html: $(results) settings/models
	bench-table $(results) --format html > $@

reverify:
	rm -rf results
	$(MAKE)

# Each of these files is rewritten only when its text changes, so its date tells make when a setting changed.
remember = cat > $@.new; if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

settings/ask: FORCE | settings
	@{ bench-prompt $(SUITE) --model any $(PROMPT) && echo $(COLLECT); } | { $(remember); }

settings/verify: FORCE | settings
	@{ bench-verify-html --version && echo $(VERIFY); } | { $(remember); }

settings/models: FORCE | settings
	@echo $(names) | { $(remember); }

answers results settings:
	@mkdir $@
