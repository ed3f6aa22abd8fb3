/**
 * @generated SignedSource<<eefa5dd5c31188d256c27f4418476019>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupplierAssessmentUpdateInput = {
  assessmentId: string;
  employeeCount?: number | null | undefined;
  location?: string | null | undefined;
  name?: string | null | undefined;
  sector?: string | null | undefined;
};
export type ProfileDrawerMutation$variables = {
  input: SupplierAssessmentUpdateInput;
};
export type ProfileDrawerMutation$data = {
  readonly supplierAssessmentUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ProfileDrawerMutation = {
  response: ProfileDrawerMutation$data;
  variables: ProfileDrawerMutation$variables;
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
    "concreteType": "SupplierAssessmentPayload",
    "kind": "LinkedField",
    "name": "supplierAssessmentUpdate",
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
    "name": "ProfileDrawerMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ProfileDrawerMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "11ea685910d8d2c069f62d3f2dd83d20",
    "id": null,
    "metadata": {},
    "name": "ProfileDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation ProfileDrawerMutation(\n  $input: SupplierAssessmentUpdateInput!\n) {\n  supplierAssessmentUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b98555ca73fda06591f5762c81eb6768";

export default node;
