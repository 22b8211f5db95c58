// The terminal's bell. A browser lets a page make sounds only once it has been touched.

let audio;
for (const kind of ["click", "keydown"]) {
  const wake = () => window.AudioContext && (audio ??= new AudioContext()).resume().catch(() => {});
  addEventListener(kind, wake, { capture: true });
}

export function ring() {
  if (audio?.state !== "running") return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.1, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.3);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.3);
}
