package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"optimizer": main}) }

func TestScripts(t *testing.T) {
	scripts := testenv.Scripts()
	scripts.Setup = func(env *testscript.Env) error {
		env.Setenv("PRIMES", filepath.Join(testenv.Root(), "optimizer", "testdata", "primes.bril"))
		return nil
	}
	testscript.Run(t, scripts)
}
