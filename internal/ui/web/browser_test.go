package web

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
			chromedp.DisableGPU, chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("force-prefers-reduced-motion", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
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

// newTab also makes the test parallel, since it mostly waits.
func newTab(t *testing.T) *tab {
	t.Helper()
	t.Parallel()
	return openTab(t)
}

// window is a tab between tests. A new one costs Chromium seconds of work, so they are used again.
type window struct {
	ctx  context.Context
	user atomic.Pointer[testing.T]
}

// forget leaves a page hidden, so that it stops asking for updates, with no draft to ask about and no preferences.
const forget = `(() => {
	Object.defineProperty(document, "hidden", {value: true});
	document.querySelectorAll("[data-edited]").forEach((form) => form.removeAttribute("data-edited"));
	for (const name of ["` + languageCookie + `", "` + themeCookie + `"]) document.cookie = name + "=; path=/; max-age=0";
})()`

var spareWindows = make(chan *window, 8)

func openTab(t *testing.T) *tab {
	t.Helper()
	var w *window
	select {
	case w = <-spareWindows:
	default:
		w = openWindow(t)
	}
	w.user.Store(t)
	b := &tab{t, w.ctx}
	b.do(chromedp.EmulateViewport(1366, 900))
	t.Cleanup(func() {
		if t.Failed() {
			w.user.Store(nil)
			return
		}
		b.await(forget, "undefined")
		w.user.Store(nil)
		select {
		case spareWindows <- w:
		default:
		}
	})
	return b
}

func openWindow(t *testing.T) *window {
	t.Helper()
	parent, err := browser()
	if errors.Is(err, errNoChromium) {
		t.Skip(err)
	}
	must(t, err)
	w := new(window)
	w.ctx, _ = chromedp.NewContext(parent, chromedp.WithNewBrowserContext()) // it closes with the browser
	must(t, chromedp.Listen(w.ctx, func(event any) {
		user := w.user.Load()
		if thrown, is := event.(*runtime.EventExceptionThrown); is && user != nil {
			user.Errorf("in the page: %v", thrown.ExceptionDetails)
		}
		if added, is := event.(*log.EventEntryAdded); is && user != nil && added.Entry.Source == log.EntrySourceSecurity {
			user.Errorf("in the page: %s", added.Entry.Text)
		}
	}))
	return w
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

// phone makes the tab a touch screen 390 px wide.
func (b *tab) phone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// doubleTap clicks twice on the spot where something is now. Between the two, it waits for an expression to be true.
func (b *tab) doubleTap(selector, between string) {
	b.t.Helper()
	b.await("document.readyState", "complete")
	const middle = `((e) => (e.scrollIntoView({block: "center"}), e.getBoundingClientRect()))(document.querySelector(%q))`
	at, err := chromedp.Run(b.ctx, chromedp.Evaluate[[2]float64](fmt.Sprintf("((r) => [r.x + r.width / 2, r.y + r.height / 2])("+middle+")", selector)))
	must(b.t, err)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
	b.await(between, "true")
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
}

// answer waits for a question, and presses Confirm or Cancel with the keyboard.
func (b *tab) answer(question string, yes bool) {
	b.t.Helper()
	b.await(`$("#confirm").open && $("#question").textContent`, question)
	b.fill(map[bool]string{true: "#confirm .primary", false: "#confirm [autofocus]"}[yes], kb.Enter)
	b.await(`$("#confirm")?.open === true`, "false")
}

// inView waits until each of these is whole on the screen, with nothing over its middle.
func (b *tab) inView(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.await(fmt.Sprintf(`((e, r = e.getBoundingClientRect()) => r.top >= 0 && r.left >= 0 && r.bottom <= innerHeight && r.right <= innerWidth &&
			e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))($(%q))`, selector), "true")
	}
}

// press is click by the keyboard, which is never taken for half of a double tap.
func (b *tab) press(selector string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.readyState == "complete" && $(%q) != null && !$(%[1]q).form?.hasAttribute("aria-busy")`, selector), "true")
	b.fill(selector, kb.Enter)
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
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(40 * time.Millisecond) {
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
