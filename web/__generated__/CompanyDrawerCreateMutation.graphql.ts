/**
 * @generated SignedSource<<3b79b6a15f3725a9c903c8e054876665>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type CompanyCreateInput = {
  accountManagerId?: string | null | undefined;
  expiresAt?: string | null | undefined;
  isActive?: boolean | null | undefined;
  name: string;
  organisationId?: string | null | undefined;
  tier?: LicenceTier | null | undefined;
};
export type CompanyDrawerCreateMutation$variables = {
  input: CompanyCreateInput;
};
export type CompanyDrawerCreateMutation$data = {
  readonly companyCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CompanyDrawerCreateMutation = {
  response: CompanyDrawerCreateMutation$data;
  variables: CompanyDrawerCreateMutation$variables;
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
    "name": "companyCreate",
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
    "name": "CompanyDrawerCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyDrawerCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "d837e4ae68eb24fd8f56ad4edb80156d",
    "id": null,
    "metadata": {},
    "name": "CompanyDrawerCreateMutation",
    "operationKind": "mutation",
    "text": "mutation CompanyDrawerCreateMutation(\n  $input: CompanyCreateInput!\n) {\n  companyCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e0637bf1a7b67359eec96437a6a82dd8";

export default node;
