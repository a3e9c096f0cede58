/** Progress goes to standard error, so that standard output holds only results. */
export function progress(message: string): void {
  console.error(`[${process.uptime().toFixed(0).padStart(4)} s] ${message}`);
}
