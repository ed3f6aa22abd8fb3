/**
 * @generated SignedSource<<37b0370bfff80b9dc7a9f111169fce43>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
export type LicenceLimitsChangeInput = {
  id: string;
  limits: ReadonlyArray<LicenceLimitInput>;
};
export type LicenceLimitInput = {
  kind: LicenceLimitKind;
  maximum: number;
};
export type StaffActionsMutation$variables = {
  input: LicenceLimitsChangeInput;
};
export type StaffActionsMutation$data = {
  readonly licenceLimitsChange: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type StaffActionsMutation = {
  response: StaffActionsMutation$data;
  variables: StaffActionsMutation$variables;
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
    "concreteType": "CompanyPayload",
    "kind": "LinkedField",
    "name": "licenceLimitsChange",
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
    "name": "StaffActionsMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "StaffActionsMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b70bb3ec3f5b797ccb1aca98a27b405c",
    "id": null,
    "metadata": {},
    "name": "StaffActionsMutation",
    "operationKind": "mutation",
    "text": "mutation StaffActionsMutation(\n  $input: LicenceLimitsChangeInput!\n) {\n  licenceLimitsChange(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e868e3a704a90dbde8aecdb4892c4866";

export default node;
