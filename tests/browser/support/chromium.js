/** How to launch the Chromium that the scripts found, without its calls home. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
