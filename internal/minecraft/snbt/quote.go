package snbt

import "strings"

var escaper = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

// Quote returns s as a string literal that every version reads alike. Before
// 1.21.5 there is no escape for a control character, so s must hold none.
func Quote(s string) string { return "'" + escaper.Replace(s) + "'" }
