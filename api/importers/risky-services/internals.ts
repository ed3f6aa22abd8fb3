import { FIREWALL, type RiskyService } from './risky-service';

/** Containers and application internals. */
export const INTERNALS: RiskyService[] = [
  {
    rule: 'exposed-service:docker',
    name: 'Exposed Docker API',
    severity: 'critical',
    names: ['docker'],
    product: /^Docker( remote API)?$/,
    speaksHttp: true,
    tcp: [2375, 2376],
    description:
      'Unless it demands a client certificate, the Docker API lets anyone start a container, ' +
      'and so become root on the host.',
    solution:
      "Remove the tcp:// address from the daemon's hosts and use its socket or SSH. If TCP " +
      'must stay, turn on tlsverify and allow only known addresses. Look for containers that ' +
      'you did not start.',
  },
  {
    rule: 'exposed-service:kubernetes',
    name: 'Exposed Kubernetes API',
    severity: 'medium',
    names: [],
    product: /^Kubernetes\b/,
    speaksHttp: true,
    tcp: [6443],
    description:
      'The API server controls the whole cluster. While it is public, one leaked token or a ' +
      'flaw in it is enough to take over.',
    solution:
      'Make the endpoint private or allow only known addresses, and grant nothing to anonymous ' +
      'users.',
  },
  {
    rule: 'exposed-service:kubelet',
    name: 'Exposed Kubernetes kubelet API',
    severity: 'high',
    names: [],
    speaksHttp: true,
    tcp: [10250, 10255],
    description:
      'A kubelet describes the pods on its node and, if it accepts anonymous callers, runs ' +
      'commands in them.',
    solution:
      `${FIREWALL} ` +
      'Turn anonymous authentication off, use Webhook authorisation, and set readOnlyPort to 0.',
  },
  {
    rule: 'exposed-service:etcd',
    name: 'Exposed etcd store',
    severity: 'high',
    names: ['etcd-client', 'etcd-server'],
    product: /^etcd\b/,
    speaksHttp: true,
    tcp: [2379, 2380],
    description:
      "etcd holds a cluster's configuration and secrets, and asks for no login by default.",
    solution: `${FIREWALL} Listen on a private address, and turn on --client-cert-auth.`,
  },
  {
    rule: 'exposed-service:java-rmi',
    name: 'Exposed Java RMI service',
    severity: 'high',
    names: ['java-rmi', 'rmiregistry'],
    tcp: [1099],
    description:
      'RMI and JMX accept serialised Java objects, which often lets a caller run code in the ' +
      'application.',
    solution: `${FIREWALL} Bind it to localhost, and require a login and TLS for JMX.`,
  },
  {
    rule: 'exposed-service:jdwp',
    name: 'Exposed Java debugger (JDWP)',
    severity: 'critical',
    names: ['jdwp'],
    description: 'The Java debug port has no login, and runs any code that a caller sends.',
    solution:
      'Remove the -agentlib:jdwp option from the application, and check the host for signs of ' +
      'intrusion.',
  },
  {
    rule: 'exposed-service:ajp',
    name: 'Exposed AJP connector',
    severity: 'high',
    names: ['ajp13'],
    tcp: [8009],
    description:
      'AJP trusts its caller to be the front web server, so a caller can pose as any user and ' +
      "may read the application's files.",
    solution:
      'Remove the connector if no proxy uses it. Otherwise bind it to localhost or a private ' +
      'address, and set its secret.',
  },
  {
    rule: 'exposed-service:adb',
    name: 'Exposed Android Debug Bridge',
    severity: 'critical',
    names: ['adb'],
    description: 'The debug bridge gives a shell on the device, often with no login.',
    solution: 'Turn network debugging off on the device, and block the port at the firewall.',
  },
];
