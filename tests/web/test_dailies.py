"""A reader who comes back to a feed's site, in a real Chromium."""

import calendar

from playwright.sync_api import expect

from tests.web.sites import build, make_feed, module, on

RETURN = "document.dispatchEvent(new Event('visibilitychange'))"


def test_the_root_leads_to_today_with_the_unfinished_game_a_tap_away(host, visit):
    ids, folder, url = make_feed("feed.yaml"), host.folder / "daily", f"{host.url}daily/"
    build("feed.yaml", folder, on(4))
    page = visit(url, timezone_id="America/Los_Angeles")
    heading, shortcut = page.locator("#heading"), page.locator("#shortcut")
    assert page.is_hidden("#reveal") and shortcut.is_hidden()
    page.keyboard.press("1")

    build("feed.yaml", folder, on(5))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(shortcut).to_have_text("Today")  # the board is not taken from a reader at play
    assert ids[0] in heading.inner_text()
    page.evaluate(RETURN)
    expect(heading).to_contain_text(ids[1])

    build("feed.yaml", folder, on(9))
    page.reload()
    expect(heading).to_contain_text(ids[2])
    assert page.url == url
    page.get_by_role("link", name="Continue").click()
    expect(heading).to_contain_text(ids[0])
    expect(page.locator("#reveal")).to_be_visible()
    page.get_by_role("link", name="Saturday, 9 January 2027, No. 3").click()
    page.get_by_role("button", name="Yes").click()
    expect(page).to_have_url(url)

    row = page.locator(".calendar tbody tr").nth(1).locator("b")
    assert row.all_inner_texts() == [str(day) for day in range(4, 11)]
    assert page.locator(".calendar a.started").inner_text().split() == ["4", "No.", "1"]
    page.select_option("#language", "ko")
    expect(page.locator(".calendar th").first).to_have_text("일")
    assert row.first.inner_text() == "3"

    months = [(year, month) for year in (2024, 2027, 2100) for month in range(1, 13)]
    weeks = page.evaluate(
        f"""async (months) => {{
            const {{ weeksOf }} = {module("site/calendar.js")};
            return [0, 1].flatMap((first) => months.map((month) =>
                weeksOf(month, first).map((week) => week.map((date) => Number(date.slice(8))))));
        }}""",
        [f"{year}-{month:02}" for year, month in months],
    )
    starts = (calendar.Calendar(calendar.SUNDAY), calendar.Calendar(calendar.MONDAY))
    assert weeks == [each.monthdayscalendar(*month) for each in starts for month in months]

    page.evaluate(
        f"""async () => {{
            const {{ calendar }} = {module("site/calendar.js")};
            const ages = [...Array(3653).keys()];
            const decade = ages.map((age) => ["Easy", "Hard"].map((name) => ({{
                id: name + age, number: 3653 - age, name,
                date: new Date(Date.UTC(2029, 11, 31 - age)).toISOString().slice(0, 10),
            }})));
            document.getElementById("list").replaceChildren(calendar(decade.flat()));
        }}"""
    )
    page.select_option(".calendar select", "2020-03")
    page.locator(".months button").first.click()
    assert page.locator(".calendar .pick").count() == 29
    page.locator(".calendar .pick").last.click()
    assert page.locator(".calendar a").all_inner_texts() == ["제60호 · Easy", "제60호 · Hard"]
