package web

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/engine/catalog"
	"example.test/lastmove.git/internal/ui/option"
)

func TestEachPresetIsWonByTheFirstPlayer(t *testing.T) {
	titles := map[string]bool{}
	for _, preset := range gallery() {
		if ground := option.Named(preset.Rules["on"]); titles[preset.Name] || ground == nil || ground.Use == option.ForTable {
			t.Errorf("%q needs a title of its own, and a ground", preset.Name)
		}
		titles[preset.Name] = true
		request := map[string]any{}
		for key, text := range preset.Rules {
			request[key] = text
			if o := option.Named(key); o != nil && o.Kind == option.Switch || key == "losses-first" {
				request[key] = text == "yes"
			}
		}
		maps.DeleteFunc(request, func(key string, _ any) bool { return key == "by" || key == "on" || key == "inputs" })
		request["quick"] = true
		body, _ := json.Marshal(request)
		_, reply := post(t.Context(), "view", string(body))
		if !strings.Contains(reply, `"outcome":"win","basis"`) {
			t.Errorf("%s: got %.300s", preset.Name, reply)
		}
	}
}

func TestFamiliesDeclareOnlyOptionsThatExist(t *testing.T) {
	for _, family := range catalog.All.Families {
		for _, names := range [][]string{family.Grounds, family.Extras, family.FormulasOn} {
			for _, name := range names {
				if option.Named(name) == nil {
					t.Errorf("a %s declares %q, which is no option", family.Name, name)
				}
			}
		}
	}
}
