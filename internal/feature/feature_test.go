package feature

import (
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestEveryKindHasARow(t *testing.T) { testenv.RequireEveryKind(t, ofKind) }

func TestConditions(t *testing.T) {
	s := Set{Ints: true, Params: true}
	for c, want := range map[Condition]bool{
		"": true, "ints": true, "floats": false, "floats|ints": true, "ints params": true, "ints floats": false, "floats|ints params": true,
	} {
		if s.Meets(c) != want {
			t.Errorf("%q should be %t", c, want)
		}
	}
}
