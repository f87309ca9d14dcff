package script

import (
	_ "embed" // for the gallery's scripts

	"example.test/lastmove.git/internal/game"
)

var gallery = []game.Preset{
	{Title: "Euclid's game", Rules: euclid, Options: game.Options{"piles": "7,24"}},
	{Title: "Toads and Frogs", Rules: toadsAndFrogs, Options: game.Options{"word": "TTT..FF"}},
	{Title: "Coins in a row", Rules: coinsInARow, Options: game.Options{"piles": "4,9,2,1,7,5"}},
	{Title: "High cards", Rules: highCards, Options: game.Options{
		"piles": "8,8,5,5,5,3,3,1", "inputs": "items", "items": "1..", "length": "4", "losses-first": "yes",
	}},
}

var (
	//go:embed gallery/euclid.py
	euclid string
	//go:embed gallery/toads_and_frogs.py
	toadsAndFrogs string
	//go:embed gallery/coins_in_a_row.py
	coinsInARow string
	//go:embed gallery/high_cards.py
	highCards string
)
