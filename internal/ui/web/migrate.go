package web

import "example.test/lastmove.git/internal/python/migrate"

// migrate reads the Starlark of an older link as Python.
func (c *call) migrate() (reply, error) {
	return jsonReply(map[string]string{"script": migrate.FromStarlark(c.Script)}, nil)
}
