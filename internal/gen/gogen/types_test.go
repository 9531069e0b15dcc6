package gogen

import (
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestEveryKindHasARow(t *testing.T) { testenv.RequireEveryKind(t, types) }
