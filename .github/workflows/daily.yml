# Makes the day's issue, and any that `ahead` asks for, and commits the ledger. To switch it on,
# set the repository variable DAILY_CONFIG to your config's path, such as configs/daily.yaml.
# Set DAILY_SITE to "artifact" to
# have the site attached to the run too, or to "pages" to have it published on GitHub Pages.
name: Daily puzzle
on:
  workflow_dispatch:
  schedule:
    - cron: "17 3 * * *" # in UTC; choose a time just after midnight in the config's time zone
permissions:
  contents: write
concurrency: daily-ledger
jobs:
  issue:
    if: vars.DAILY_CONFIG != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      DAILY_CONFIG: ${{ vars.DAILY_CONFIG }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }} # the newest ledger, even after waiting for another run
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install a Hangul font
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-nanum
      - name: Make the issue
        run: make daily CONFIG="$DAILY_CONFIG"
      - name: Commit the ledger
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          # Anywhere: the config may be named without its folder, or through a link.
          git ls-files -z --modified --others --exclude-standard -- '*.ledger.jsonl' |
            xargs -0 --no-run-if-empty git --literal-pathspecs add --
          if ! git diff --cached --quiet; then
            git commit --message "Record the daily issue"
            git pull --rebase
            git push
          fi
      - name: Check that the issue is on record
        run: |
          shopt -s globstar nullglob
          list='import json, sys; issue = json.load(sys.stdin.buffer)
          print(*(each["id"] for each in issue.get("puzzles") or [issue["puzzle"]]))'
          for issue in output/**/issue.json; do
            ids=$(python3 -c "$list" <"$issue")
            for id in $ids; do
              if ! git grep --quiet --fixed-strings "\"$id\"" '@{upstream}' -- '*.ledger.jsonl'; then
                echo "::error::$issue was made, but no pushed ledger has its puzzle $id." \
                  "Keep the ledger in this repository and out of .gitignore, then run this again."
                exit 1
              fi
            done
          done
      - uses: actions/upload-artifact@v7
        with:
          name: issue
          path: output/
          if-no-files-found: ignore
      - name: Make the site
        if: vars.DAILY_SITE != ''
        run: make site CONFIG="$DAILY_CONFIG" ARGS="--out site"
      - uses: actions/upload-pages-artifact@v4
        if: vars.DAILY_SITE != ''
        with:
          path: site/
  pages:
    if: vars.DAILY_SITE == 'pages'
    needs: issue
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
