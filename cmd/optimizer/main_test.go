package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"optimizer": main}) }

func TestScripts(t *testing.T) { testenv.Scripts(t) }
