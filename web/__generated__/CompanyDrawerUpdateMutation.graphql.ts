/**
 * @generated SignedSource<<c9baf965363846995f130dee4b139c99>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type CompanyUpdateInput = {
  accountManagerId?: string | null | undefined;
  dueDays?: DueDaysInput | null | undefined;
  expiresAt?: string | null | undefined;
  id: string;
  isActive?: boolean | null | undefined;
  name?: string | null | undefined;
  tier?: LicenceTier | null | undefined;
};
export type DueDaysInput = {
  critical: number;
  exploited: number;
  high: number;
  low: number;
  medium: number;
};
export type CompanyDrawerUpdateMutation$variables = {
  input: CompanyUpdateInput;
};
export type CompanyDrawerUpdateMutation$data = {
  readonly companyUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CompanyDrawerUpdateMutation = {
  response: CompanyDrawerUpdateMutation$data;
  variables: CompanyDrawerUpdateMutation$variables;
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
    "name": "companyUpdate",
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
    "name": "CompanyDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2514ad8c329d1ef6f93a2e7a47d8ec4b",
    "id": null,
    "metadata": {},
    "name": "CompanyDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation CompanyDrawerUpdateMutation(\n  $input: CompanyUpdateInput!\n) {\n  companyUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "99e3fb76b4f5a71a0cd4d4b5f3d1ef2e";

export default node;
