/**
 * @generated SignedSource<<fa6686b9bd52e207f37958d765ddff51>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssessmentScreenRunMutation$variables = {
  assessmentId: string;
};
export type AssessmentScreenRunMutation$data = {
  readonly supplierAssessmentRun: {
    readonly assessment: {
      readonly isAssessing: boolean;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type AssessmentScreenRunMutation = {
  response: AssessmentScreenRunMutation$data;
  variables: AssessmentScreenRunMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "assessmentId"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "assessmentId",
        "variableName": "assessmentId"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isAssessing",
  "storageKey": null
},
v3 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "AssessmentScreenRunMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupplierAssessmentPayload",
        "kind": "LinkedField",
        "name": "supplierAssessmentRun",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "SupplierAssessment",
            "kind": "LinkedField",
            "name": "assessment",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AssessmentScreenRunMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupplierAssessmentPayload",
        "kind": "LinkedField",
        "name": "supplierAssessmentRun",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "SupplierAssessment",
            "kind": "LinkedField",
            "name": "assessment",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "5c635949f974731d6accb253329035b9",
    "id": null,
    "metadata": {},
    "name": "AssessmentScreenRunMutation",
    "operationKind": "mutation",
    "text": "mutation AssessmentScreenRunMutation(\n  $assessmentId: ID!\n) {\n  supplierAssessmentRun(input: {assessmentId: $assessmentId}) {\n    assessment {\n      isAssessing\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "321de1bd2ee1957a89334756f14cdfa2";

export default node;
