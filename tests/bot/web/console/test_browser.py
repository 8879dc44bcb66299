import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.web.console.app import PAGES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


async def test_a_maintainer_works_by_keyboard_and_on_a_phone(site):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page, complaints, asked = await browser.new_page(), [], []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("dialog", lambda dialog: complaints.append(dialog.message))
        page.on("request", lambda request: asked.append(request.url))

        async def submit(*keys):
            async with page.expect_navigation():
                for key in keys:
                    await page.keyboard.press(key)
            return [status for status, _ in site.pairs()]

        await page.goto(site.link())
        async with page.expect_navigation():
            await page.get_by_role("button", name="Sign in").click()
        await expect(page.locator(".group").first.locator(".text ins")).to_have_text(["件", "件"])
        await expect(page.locator(".chosen").last).to_contain_text("✓ 3")
        assert await submit("j", "x", "a") == ["pending", "pending", "approved"]
        assert await submit("r") == ["rejected", "pending", "approved"]
        assert await submit("u") == ["pending", "pending", "approved"]
        assert await submit("u") == ["pending"] * 3
        assert await submit("j", "e", "Backspace", "a", "r", "Enter") == ["pending", "approved", "pending"]
        assert site.pairs()[1][1] == "我买了一件衬衫ar"
        await submit("/", "a", "l", "Enter")
        await expect(page.locator(".text")).to_have_text(["<script>alert(1)</script>我很高行手。"])

        await page.set_viewport_size({"width": 360, "height": 740})
        for path in reversed(PAGES):
            await page.goto(site.url + path)
            assert await page.evaluate("document.documentElement.scrollWidth") == 360
        async with page.expect_navigation():
            await page.get_by_role("button", name="Reject 1").last.click()
        await expect(page.get_by_role("status")).to_contain_text("Rejected 1 sentence.")
        await browser.close()
    assert complaints == []
    assert all(url.startswith(site.url.removesuffix("console/")) for url in asked)
