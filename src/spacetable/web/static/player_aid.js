// Sets the aid in the largest type that fits one page, however long its language makes it.

const LARGEST = 120;
const SMALLEST = 40;
const STEP = 2;

const page = document.getElementById("aid-page");
const sections = document.getElementById("aid-sections");

function overflows() {
  const tooWide = (section) => section.scrollWidth > section.clientWidth + 1;
  return page.scrollHeight > page.clientHeight || [...sections.children].some(tooWide);
}

function fit() {
  page.classList.add("measuring"); // a phone shows the aid as one long column, but prints the page
  for (let percent = LARGEST; percent >= SMALLEST; percent -= STEP) {
    page.style.setProperty("--fit", percent / 100);
    if (!overflows()) break;
  }
  page.classList.remove("measuring");
}

fit();
// A game's own styles may depend on the width, which paper changes.
for (const type of ["load", "resize", "beforeprint"]) addEventListener(type, fit);
matchMedia("print").addEventListener("change", fit);
document.getElementById("print").addEventListener("click", () => print());
