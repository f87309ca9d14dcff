// Package stubs holds the type stubs of the names that lastmove gives to Python files.
package stubs

import _ "embed" // for lastmove.pyi

// Python is the file lastmove.pyi.
//
//go:embed lastmove.pyi
var Python string
