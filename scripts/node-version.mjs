/**
 * Whether a version is in a range of the form `^20.19 || >=24`. It runs before any package is installed, so it
 * cannot ask semver.
 */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((term) => {
    const [, sign, leastMajor, leastMinor = 0] = /^(\^|>=)(\d+)(?:\.(\d+))?$/.exec(term.trim());
    return major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor);
  });
}
