/**
 * @generated SignedSource<<7d34dee484ecd3bc1782a230193c3a15>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Accreditation = "CYBER_ESSENTIALS" | "GDPR" | "ISO_27001" | "ISO_9001" | "PCI_DSS" | "SOC_2";
export type SupplierAssessmentAccreditInput = {
  accreditation: Accreditation;
  assessmentId: string;
  evidence?: AccreditationEvidence | null | undefined;
};
export type AccreditationEvidence = {
  expiresOn: string;
  url: string;
};
export type AssessmentScreenAccreditMutation$variables = {
  input: SupplierAssessmentAccreditInput;
};
export type AssessmentScreenAccreditMutation$data = {
  readonly supplierAssessmentAccredit: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AssessmentScreenAccreditMutation = {
  response: AssessmentScreenAccreditMutation$data;
  variables: AssessmentScreenAccreditMutation$variables;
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
    "name": "supplierAssessmentAccredit",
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
    "name": "AssessmentScreenAccreditMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AssessmentScreenAccreditMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "0ff65182830c63ce7474e64a72542e21",
    "id": null,
    "metadata": {},
    "name": "AssessmentScreenAccreditMutation",
    "operationKind": "mutation",
    "text": "mutation AssessmentScreenAccreditMutation(\n  $input: SupplierAssessmentAccreditInput!\n) {\n  supplierAssessmentAccredit(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "1351662842f59370d8147fee546d3c6d";

export default node;
