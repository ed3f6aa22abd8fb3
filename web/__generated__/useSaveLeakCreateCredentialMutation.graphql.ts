/**
 * @generated SignedSource<<1d7c80c3bcac0e3a58a8afff74de0f16>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type LeakedCredentialCreateInput = {
  addresses?: ReadonlyArray<string> | null | undefined;
  breachName: string;
  breachedAt?: string | null | undefined;
  companyId?: string | null | undefined;
  domainId?: string | null | undefined;
  email: string;
  hashes?: ReadonlyArray<string> | null | undefined;
  ipAddresses?: ReadonlyArray<string> | null | undefined;
  isAzure?: boolean | null | undefined;
  names?: ReadonlyArray<string> | null | undefined;
  passwords?: ReadonlyArray<string> | null | undefined;
  personUuid?: string | null | undefined;
  phoneNumbers?: ReadonlyArray<string> | null | undefined;
  researcherComment?: string | null | undefined;
  severity: Severity;
  sources?: ReadonlyArray<string> | null | undefined;
  status: RiskStatus;
  usernames?: ReadonlyArray<string> | null | undefined;
  vins?: ReadonlyArray<string> | null | undefined;
};
export type useSaveLeakCreateCredentialMutation$variables = {
  input: LeakedCredentialCreateInput;
};
export type useSaveLeakCreateCredentialMutation$data = {
  readonly leakedCredentialCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useSaveLeakCreateCredentialMutation = {
  response: useSaveLeakCreateCredentialMutation$data;
  variables: useSaveLeakCreateCredentialMutation$variables;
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
    "name": "leakedCredentialCreate",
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
    "name": "useSaveLeakCreateCredentialMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useSaveLeakCreateCredentialMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1ad829300a7d5aa97c1449638d355768",
    "id": null,
    "metadata": {},
    "name": "useSaveLeakCreateCredentialMutation",
    "operationKind": "mutation",
    "text": "mutation useSaveLeakCreateCredentialMutation(\n  $input: LeakedCredentialCreateInput!\n) {\n  leakedCredentialCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5fb433b3b37c0ca7dfc65524ef3ac3b2";

export default node;
