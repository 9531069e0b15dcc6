// Release builds an archive of paramcat for each system, with its manual, shell
// completions and licences. Run it from the repository's folder:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "devel", "what --version says")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64", "the systems, as GOOS/GOARCH")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	release(*version, strings.Split(*targets, ","), *out)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func release(version string, targets []string, out string) {
	check(os.MkdirAll(out, 0o777))
	var sums bytes.Buffer
	for _, target := range targets {
		goos, goarch, _ := strings.Cut(target, "/")
		name, content := archive(version, goos, goarch)
		check(os.WriteFile(filepath.Join(out, name), content, 0o666))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(out, name))
	}
	check(os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666))
}

func archive(version, goos, goarch string) (name string, content []byte) {
	name = strings.Join([]string{"paramcat", version, goos, goarch}, "_")
	files := contents(name, version, goos, goarch)
	var out bytes.Buffer
	if goos == "windows" {
		w := zip.NewWriter(&out)
		check(errors.Join(w.AddFS(files), w.Close()))
		return name + ".zip", out.Bytes()
	}
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	check(errors.Join(w.AddFS(files), w.Close(), compressed.Close()))
	return name + ".tar.gz", out.Bytes()
}
