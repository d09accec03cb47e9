// iOS lays its keyboard over the page, where others shrink the page. The styles keep clear of it.

const CRAMPED_PX = 280;

function measure() {
  const { height, offsetTop, scale } = visualViewport;
  const style = document.documentElement.style;
  const isZoomed = scale > 1.01;
  document.documentElement.classList.toggle("cramped", !isZoomed && height < CRAMPED_PX);
  style.setProperty("--above", `${isZoomed ? 0 : offsetTop}px`);
  style.setProperty("--below", `${isZoomed ? 0 : Math.max(0, document.documentElement.clientHeight - height - offsetTop)}px`);
}

visualViewport.addEventListener("scroll", measure);
visualViewport.addEventListener("resize", () => {
  measure();
  if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
});
