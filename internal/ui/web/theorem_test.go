package web

func testTheorems(page tab) {
	const half = "def moves(p):\n    return [(p[0] - t,) for t in range(1, p[0] // 2 + 1)]"
	page.step("a script gets a theorem, and a guess is decided", func(page tab) {
		page.open(link("by", "script", "script", half, "on", "piles", "piles", "9"))
		page.click("#formula-box summary")
		page.sees("#formula", "x + 1 is a power of two")
		page.fill("#guess", "x & (x + 1) == 0 and x < 5000")
		page.click("#prove")
		page.sees("#decision", "fails at the piles 8191")
		page.fill("#guess", "x & (x + 1) == 0")
		page.click("#prove")
		page.sees("#decision", "is proved")
		page.fill("#guess", "x +")
		page.wantEqual("the old guess's proof", page.shows("#decision"), "(hidden)")
		page.click("#prove")
		page.sees("#decision", "your guess: invalid syntax")
	})
	page.step("a conjecture is called one", func(page tab) {
		page.open(link("by", "script", "script", half, "on", "piles", "piles", "9", "value", "grundy"))
		page.choose("#sought", "pattern")
		page.click("#formula-box summary")
		page.sees("#formula", "A conjecture, not proved")
		page.sees("#code", "onjecture")
		page.choose("#sought", "formula")
	})
	page.step("one law for every k", func(page tab) {
		page.open(link("game", "1..k", "for", "k=3", "on", "piles", "piles", "9"))
		page.click("#formula-box summary")
		page.sees("#formula", "x % 4 = 0")
		page.fill("#guess", "x % 4 = 0")
		page.click("#prove")
		page.sees("#decision", "proved for piles of every size, with k=3:")
		page.click("#every")
		page.sees("#formula", "x % (k + 1) = 0")
		page.click("#every")
	})
	page.step("no formula is shown where a parameter leads away from the goal", func(page tab) {
		page.open(link("game", "1,k 0,1", "for", "k=-1", "board", "4x4"))
		page.click("#formula-box summary")
		page.sees("#formula", "no far edge")
	})
}
