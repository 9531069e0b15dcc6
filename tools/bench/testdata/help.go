package main

import (
	"os"

	"bench/params"
)

func main() { params.WriteHelp(os.Stdout, params.LanguageFromEnv(os.Getenv), 80) }
