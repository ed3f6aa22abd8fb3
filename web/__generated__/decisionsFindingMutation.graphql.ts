/**
 * @generated SignedSource<<6ffe75b6d1e4a156a135d415b82feced>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupplierFindingReviewInput = {
  findingUuid: string;
  isApproved: boolean;
};
export type decisionsFindingMutation$variables = {
  input: SupplierFindingReviewInput;
};
export type decisionsFindingMutation$data = {
  readonly supplierFindingReview: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type decisionsFindingMutation = {
  response: decisionsFindingMutation$data;
  variables: decisionsFindingMutation$variables;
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
    "name": "supplierFindingReview",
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
    "name": "decisionsFindingMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "decisionsFindingMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f8c4e0f3b1f7eee090bd191f646e15e3",
    "id": null,
    "metadata": {},
    "name": "decisionsFindingMutation",
    "operationKind": "mutation",
    "text": "mutation decisionsFindingMutation(\n  $input: SupplierFindingReviewInput!\n) {\n  supplierFindingReview(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e8f213e8efff46b37ffe1cd03254869c";

export default node;
