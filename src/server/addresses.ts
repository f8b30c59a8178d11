import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const VIRTUAL = /docker|veth|^br-|virbr|vbox|vmnet|vmware|hyper-v|wsl|tun|tap|^wg|tailscale|zerotier|^zt|vpn/i;

/** Likeliest first: a home or club network, then other private ranges, then anything else. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /./];

/** This computer's addresses on its networks, with the one that others in the room are likeliest to reach first. */
export function networkAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  const rankOf = (name: string, address: string) =>
    RANGES.findIndex((range) => range.test(address)) + (VIRTUAL.test(name) ? RANGES.length : 0);
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

export const urlOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Where a browser finds a server that listens on `host`. One that listens everywhere has no address of that name. */
export function urlsOf(host: string, port: number, others = networkAddresses()): string[] {
  const isEverywhere = host === '0.0.0.0' || host === '::';
  return (isEverywhere ? ['127.0.0.1', ...others] : [host]).map((each) => urlOf(each, port));
}
