/**
 * @generated SignedSource<<0c73b4af9e28c682aaf2cf6183edea0d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceLimitKind = "API_TOKENS" | "COMPANIES" | "DOMAINS" | "MONITORED_ASSETS" | "SEARCH_TERMS" | "SUPPLIERS" | "USERS" | "VIPS" | "VULNERABILITY_SCAN_SCOPES" | "WEB_APPLICATION_SCANS";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type LicenceTierChangeInput = {
  limits: ReadonlyArray<LicenceLimitInput>;
  tier: LicenceTier;
};
export type LicenceLimitInput = {
  kind: LicenceLimitKind;
  maximum: number;
};
export type TiersScreenMutation$variables = {
  input: LicenceTierChangeInput;
};
export type TiersScreenMutation$data = {
  readonly licenceTierChange: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type TiersScreenMutation = {
  response: TiersScreenMutation$data;
  variables: TiersScreenMutation$variables;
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
    "concreteType": "LicenceTierChangePayload",
    "kind": "LinkedField",
    "name": "licenceTierChange",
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
    "name": "TiersScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TiersScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "94154fbd11886839eb131701c0cfabf2",
    "id": null,
    "metadata": {},
    "name": "TiersScreenMutation",
    "operationKind": "mutation",
    "text": "mutation TiersScreenMutation(\n  $input: LicenceTierChangeInput!\n) {\n  licenceTierChange(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b5224257faad054c93a25e978b1adaa3";

export default node;
