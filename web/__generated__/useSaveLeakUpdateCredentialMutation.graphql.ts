/**
 * @generated SignedSource<<9e3c25cef4d470fe0115acfa37a534d1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type LeakedCredentialUpdateInput = {
  addresses?: ReadonlyArray<string> | null | undefined;
  breachName?: string | null | undefined;
  breachedAt?: string | null | undefined;
  domainId?: string | null | undefined;
  email?: string | null | undefined;
  hashes?: ReadonlyArray<string> | null | undefined;
  id: string;
  ipAddresses?: ReadonlyArray<string> | null | undefined;
  isAzure?: boolean | null | undefined;
  names?: ReadonlyArray<string> | null | undefined;
  passwords?: ReadonlyArray<string> | null | undefined;
  phoneNumbers?: ReadonlyArray<string> | null | undefined;
  researcherComment?: string | null | undefined;
  severity?: Severity | null | undefined;
  sources?: ReadonlyArray<string> | null | undefined;
  status?: RiskStatus | null | undefined;
  usernames?: ReadonlyArray<string> | null | undefined;
  vins?: ReadonlyArray<string> | null | undefined;
};
export type useSaveLeakUpdateCredentialMutation$variables = {
  input: LeakedCredentialUpdateInput;
};
export type useSaveLeakUpdateCredentialMutation$data = {
  readonly leakedCredentialUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveLeakUpdateCredentialMutation = {
  response: useSaveLeakUpdateCredentialMutation$data;
  variables: useSaveLeakUpdateCredentialMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "RiskPayload",
    "kind": "LinkedField",
    "name": "leakedCredentialUpdate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useSaveLeakUpdateCredentialMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveLeakUpdateCredentialMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2c2e1247111371fc031cc426936d9681",
    "id": null,
    "metadata": {},
    "name": "useSaveLeakUpdateCredentialMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveLeakUpdateCredentialMutation(\n  $input: LeakedCredentialUpdateInput!\n) {\n  leakedCredentialUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "345901a8013548372e8cdd72b8cfeb4a";

export default node;
