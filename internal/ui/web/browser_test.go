package web

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a step may take on a busy machine.
const patience = time.Minute

var (
	errNoChromium = errors.New("no Chromium on PATH; install it to run the browser tests")
	closeBrowser  = func() {}
)

func TestMain(m *testing.M) {
	defer func() { closeBrowser() }()
	m.Run()
}

// browser is started by the first test that needs it.
var browser = sync.OnceValues(func() (context.Context, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1366, 900),
			chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience))
		allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, quit := chromedp.NewContext(allocator)
		closeBrowser = func() { quit(); free() }
		return ctx, chromedp.Do(ctx)
	}
	return nil, errNoChromium
})

// tab is a page with cookies of its own. A script error or a breach of the content policy fails its test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) *tab {
	t.Helper()
	parent, err := browser()
	if errors.Is(err, errNoChromium) {
		t.Skip(err)
	}
	must(t, err)
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	must(t, chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("in the page: %v", e.ExceptionDetails)
		case *log.EventEntryAdded:
			if e.Entry.Source == log.EntrySourceSecurity {
				t.Errorf("in the page: %s", e.Entry.Text)
			}
		}
	}))
	return &tab{t, ctx}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, actions...))
}

func (b *tab) visit(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.await("document.readyState", "complete") // the scripts have run
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// fill types over what a field holds.
func (b *tab) fill(selector, keys string) {
	b.t.Helper()
	b.do(chromedp.Focus(chromedp.CSS(selector)), chromedp.Evaluate[chromedp.Void]("document.activeElement.select?.()"), chromedp.KeyEvent(keys))
}

// await waits until a JavaScript expression, in which $ is querySelector, has a value.
func (b *tab) await(expression, want string) {
	b.t.Helper()
	script := fmt.Sprintf("(($) => String(%s))((selector) => document.querySelector(selector))", expression)
	var got string
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if got, err = chromedp.Run(b.ctx, chromedp.Evaluate[string](script)); err == nil && got == want {
			return
		}
	}
	b.t.Fatalf("%s is %q, want %q (%v)", expression, got, want, err)
}

func (b *tab) awaitText(selector, want string) {
	b.t.Helper()
	b.await(fmt.Sprintf("$(%q).textContent.trim()", selector), want)
}
