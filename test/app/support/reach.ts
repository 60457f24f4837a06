import type { RunningApp } from './running-app';

/** The controls that cannot be seen, even by scrolling up or down. */
export function cutOffIn(app: RunningApp) {
  return app.page.evaluate(() => {
    const scope = document.querySelector('dialog') ?? document.body;
    const controls = [...scope.querySelectorAll('button, input, select, textarea, canvas.board')];
    const isCutOff = (control: Element) => {
      const box = control.getBoundingClientRect();
      if (box.width < 8 || box.height < 8 || box.left < -1 || box.right > innerWidth + 1) return true;
      if (control.matches('canvas') && box.height > control.closest('.workspace').clientHeight) return true;
      let holder = control.parentElement;
      for (; holder !== document.body; holder = holder.parentElement) {
        const { overflowY } = getComputedStyle(holder);
        if (overflowY === 'auto' && holder.scrollHeight > holder.clientHeight) return false;
        if (overflowY !== 'visible' && box.bottom > holder.getBoundingClientRect().bottom + 1) return true;
      }
      return box.top < -1 || box.bottom > innerHeight + 1;
    };
    return controls
      .filter((control) => control.checkVisibility({ opacityProperty: true }) && isCutOff(control))
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}
