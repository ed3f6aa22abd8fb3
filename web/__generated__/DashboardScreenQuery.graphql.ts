/**
 * @generated SignedSource<<595c74d2f9955a7f7992ca2e9fe17799>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type DashboardScreenQuery$variables = {
  companyUuid?: string | null | undefined;
  kpiDemo?: boolean | null | undefined;
  kpiFrom?: string | null | undefined;
  kpiTo?: string | null | undefined;
  organisationUuid?: string | null | undefined;
  topStatuses?: ReadonlyArray<RiskStatus> | null | undefined;
  withWorkspace: boolean;
};
export type DashboardScreenQuery$data = {
  readonly workspace: {
    readonly company: {
      readonly " $fragmentSpreads": FragmentRefs<"CompanyDashboard_company">;
    } | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"LiveKpis_workspace" | "LiveRiskSearch_workspace" | "MessageTracker_workspace" | "Portfolio_workspace" | "WaitingForStaff_workspace">;
  } | null | undefined;
  readonly workspace_query?: {
    readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
  } | null | undefined;
};
export type DashboardScreenQuery = {
  response: DashboardScreenQuery$data;
  variables: DashboardScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "companyUuid"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "kpiDemo"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "kpiFrom"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "kpiTo"
},
v4 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "organisationUuid"
},
v5 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "topStatuses"
},
v6 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "withWorkspace"
},
v7 = [
  {
    "kind": "Variable",
    "name": "companyUuid",
    "variableName": "companyUuid"
  },
  {
    "kind": "Variable",
    "name": "organisationUuid",
    "variableName": "organisationUuid"
  }
],
v8 = {
  "kind": "Literal",
  "name": "first",
  "value": 0
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v10 = [
  (v9/*:: as any*/)
],
v11 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v12 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "count",
  "storageKey": null
},
v13 = {
  "alias": null,
  "args": null,
  "concreteType": "SeverityCounts",
  "kind": "LinkedField",
  "name": "severityCounts",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "critical",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "high",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "medium",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "low",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "informational",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v14 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v15 = {
  "kind": "Literal",
  "name": "first",
  "value": 10
},
v16 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v17 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v18 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "createdAt",
  "storageKey": null
},
v19 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v20 = {
  "alias": null,
  "args": null,
  "concreteType": "Company",
  "kind": "LinkedField",
  "name": "company",
  "plural": false,
  "selections": [
    (v16/*:: as any*/),
    (v19/*:: as any*/),
    (v14/*:: as any*/)
  ],
  "storageKey": null
},
v21 = [
  (v19/*:: as any*/),
  (v14/*:: as any*/)
],
v22 = {
  "kind": "Literal",
  "name": "sort",
  "value": {
    "key": "THREAT_SCORE"
  }
},
v23 = [
  (v15/*:: as any*/),
  (v22/*:: as any*/)
],
v24 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "latestRiskAt",
  "storageKey": null
},
v25 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "grade",
  "storageKey": null
},
v26 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v27 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isActive",
  "storageKey": null
},
v28 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasDataAccess",
  "storageKey": null
},
v29 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isExpired",
  "storageKey": null
},
v30 = {
  "alias": null,
  "args": null,
  "concreteType": "Company",
  "kind": "LinkedField",
  "name": "nodes",
  "plural": true,
  "selections": [
    (v14/*:: as any*/),
    (v16/*:: as any*/),
    (v19/*:: as any*/),
    (v27/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isDemo",
      "storageKey": null
    },
    (v28/*:: as any*/),
    (v24/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": (v21/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Licence",
      "kind": "LinkedField",
      "name": "licence",
      "plural": false,
      "selections": [
        (v11/*:: as any*/),
        (v29/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatScore",
      "kind": "LinkedField",
      "name": "threatScore",
      "plural": false,
      "selections": [
        (v26/*:: as any*/),
        (v25/*:: as any*/),
        (v13/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "storageKey": null
},
v31 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "subject",
  "storageKey": null
},
v32 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "change",
  "storageKey": null
},
v33 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "severity",
  "storageKey": null
},
v34 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "riskCount",
  "storageKey": null
},
v35 = [
  (v16/*:: as any*/),
  (v14/*:: as any*/)
],
v36 = {
  "alias": null,
  "args": null,
  "concreteType": "RiskType",
  "kind": "LinkedField",
  "name": "type",
  "plural": false,
  "selections": (v35/*:: as any*/),
  "storageKey": null
},
v37 = [
  {
    "kind": "Literal",
    "name": "first",
    "value": 25
  },
  {
    "kind": "Literal",
    "name": "hideInformational",
    "value": true
  }
],
v38 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v39 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v40 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v41 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v40/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v40/*:: as any*/),
    "storageKey": null
  }
],
v42 = {
  "alias": null,
  "args": null,
  "concreteType": "Organisation",
  "kind": "LinkedField",
  "name": "organisation",
  "plural": false,
  "selections": [
    (v19/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "primary",
          "plural": false,
          "selections": (v41/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "secondary",
          "plural": false,
          "selections": (v41/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    (v14/*:: as any*/)
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/),
      (v4/*:: as any*/),
      (v5/*:: as any*/),
      (v6/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "DashboardScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "fragment": {
              "kind": "InlineFragment",
              "selections": [
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "workspace_query"
                }
              ],
              "type": "Query",
              "abstractKey": null
            },
            "kind": "AliasedInlineFragmentSpread",
            "name": "workspace_query"
          }
        ]
      },
      {
        "alias": null,
        "args": (v7/*:: as any*/),
        "concreteType": "Workspace",
        "kind": "LinkedField",
        "name": "workspace",
        "plural": false,
        "selections": [
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "Portfolio_workspace"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "WaitingForStaff_workspace"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "MessageTracker_workspace"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "LiveKpis_workspace"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "LiveRiskSearch_workspace"
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
            "selections": [
              {
                "args": [
                  {
                    "kind": "Variable",
                    "name": "topStatuses",
                    "variableName": "topStatuses"
                  }
                ],
                "kind": "FragmentSpread",
                "name": "CompanyDashboard_company"
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v4/*:: as any*/),
      (v6/*:: as any*/),
      (v5/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/),
      (v1/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "DashboardScreenQuery",
    "selections": [
      {
        "alias": null,
        "args": (v7/*:: as any*/),
        "concreteType": "Workspace",
        "kind": "LinkedField",
        "name": "workspace",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": [
              (v8/*:: as any*/)
            ],
            "concreteType": "UpgradeRequestConnection",
            "kind": "LinkedField",
            "name": "upgradeRequests",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "upgradeRequests(first:0)"
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "Organisation",
            "kind": "LinkedField",
            "name": "organisation",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "OrganisationStats",
                "kind": "LinkedField",
                "name": "stats",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "restricted",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "expiring",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "expired",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "averageScore",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "assets",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "TierCount",
                    "kind": "LinkedField",
                    "name": "tiers",
                    "plural": true,
                    "selections": [
                      (v11/*:: as any*/),
                      (v12/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v13/*:: as any*/)
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "masterCompany",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "LicencePool",
                        "kind": "LinkedField",
                        "name": "pool",
                        "plural": false,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "total",
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "handedOut",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  (v14/*:: as any*/)
                ],
                "storageKey": null
              },
              (v14/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              (v15/*:: as any*/),
              {
                "kind": "Literal",
                "name": "sort",
                "value": {
                  "key": "UPDATED_AT"
                }
              }
            ],
            "concreteType": "TakedownConnection",
            "kind": "LinkedField",
            "name": "takedowns",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Takedown",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v14/*:: as any*/),
                  (v16/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "url",
                    "storageKey": null
                  },
                  (v17/*:: as any*/),
                  (v18/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "updatedAt",
                    "storageKey": null
                  },
                  (v20/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "requester",
                    "plural": false,
                    "selections": (v21/*:: as any*/),
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "outcome",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "liveness",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "cameBackAt",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "evidenceStatus",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": "takedowns(first:10,sort:{\"key\":\"UPDATED_AT\"})"
          },
          {
            "alias": null,
            "args": (v23/*:: as any*/),
            "concreteType": "VipProfileConnection",
            "kind": "LinkedField",
            "name": "vipProfiles",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "VipProfile",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v14/*:: as any*/),
                  (v16/*:: as any*/),
                  (v20/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Person",
                    "kind": "LinkedField",
                    "name": "person",
                    "plural": false,
                    "selections": [
                      (v16/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "guardedCount",
                        "storageKey": null
                      },
                      (v24/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "PersonScore",
                        "kind": "LinkedField",
                        "name": "threatScore",
                        "plural": false,
                        "selections": [
                          (v25/*:: as any*/),
                          (v26/*:: as any*/)
                        ],
                        "storageKey": null
                      },
                      (v13/*:: as any*/),
                      (v19/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "imageUrl",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isVip",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "withheldEmailCount",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "EmailAddress",
                        "kind": "LinkedField",
                        "name": "emails",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "address",
                            "storageKey": null
                          },
                          (v14/*:: as any*/)
                        ],
                        "storageKey": null
                      },
                      (v14/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": "vipProfiles(first:10,sort:{\"key\":\"THREAT_SCORE\"})"
          },
          {
            "alias": null,
            "args": (v23/*:: as any*/),
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": [
              (v9/*:: as any*/),
              (v30/*:: as any*/)
            ],
            "storageKey": "companies(first:10,sort:{\"key\":\"THREAT_SCORE\"})"
          },
          {
            "alias": "paid",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "hideExpired": true,
                  "isActive": true,
                  "tiers": [
                    "PRO",
                    "PARTNER",
                    "ENTERPRISE"
                  ]
                }
              },
              (v15/*:: as any*/),
              (v22/*:: as any*/)
            ],
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": [
              (v30/*:: as any*/)
            ],
            "storageKey": "companies(filter:{\"hideExpired\":true,\"isActive\":true,\"tiers\":[\"PRO\",\"PARTNER\",\"ENTERPRISE\"]},first:10,sort:{\"key\":\"THREAT_SCORE\"})"
          },
          {
            "alias": "A",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "grade": "A"
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "companies(filter:{\"grade\":\"A\"},first:0)"
          },
          {
            "alias": "B",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "grade": "B"
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "companies(filter:{\"grade\":\"B\"},first:0)"
          },
          {
            "alias": "C",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "grade": "C"
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "companies(filter:{\"grade\":\"C\"},first:0)"
          },
          {
            "alias": "D",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "grade": "D"
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "CompanyConnection",
            "kind": "LinkedField",
            "name": "companies",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "companies(filter:{\"grade\":\"D\"},first:0)"
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "isRejected": false
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "ReviewItemConnection",
            "kind": "LinkedField",
            "name": "reviewQueue",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "reviewQueue(filter:{\"isRejected\":false},first:0)"
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "waitingSupplierCount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "statuses": [
                    "WAITING",
                    "ANSWERED"
                  ]
                }
              },
              (v15/*:: as any*/)
            ],
            "concreteType": "ConversationConnection",
            "kind": "LinkedField",
            "name": "conversations",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Conversation",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v14/*:: as any*/),
                  (v31/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "subjectUuid",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isWithVip",
                    "storageKey": null
                  },
                  (v17/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isInternal",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "excerpt",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "authorName",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "writtenAt",
                    "storageKey": null
                  },
                  (v20/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": "conversations(filter:{\"statuses\":[\"WAITING\",\"ANSWERED\"]},first:10)"
          },
          {
            "alias": "waiting",
            "args": [
              {
                "kind": "Literal",
                "name": "filter",
                "value": {
                  "statuses": [
                    "WAITING"
                  ]
                }
              },
              (v8/*:: as any*/)
            ],
            "concreteType": "ConversationConnection",
            "kind": "LinkedField",
            "name": "conversations",
            "plural": false,
            "selections": (v10/*:: as any*/),
            "storageKey": "conversations(filter:{\"statuses\":[\"WAITING\"]},first:0)"
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Variable",
                "name": "from",
                "variableName": "kpiFrom"
              },
              {
                "kind": "Variable",
                "name": "to",
                "variableName": "kpiTo"
              },
              {
                "kind": "Variable",
                "name": "withDemo",
                "variableName": "kpiDemo"
              }
            ],
            "concreteType": "KpiReport",
            "kind": "LinkedField",
            "name": "kpis",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "from",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "to",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "withDemo",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Kpi",
                "kind": "LinkedField",
                "name": "measures",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "key",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "label",
                    "storageKey": null
                  },
                  (v26/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "previous",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "unit",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isMoreBetter",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "LiveSearch",
            "kind": "LinkedField",
            "name": "recentLiveSearches",
            "plural": true,
            "selections": [
              (v16/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "domain",
                "storageKey": null
              },
              (v14/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "AssetStat",
                "kind": "LinkedField",
                "name": "assetStats",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "type",
                    "storageKey": null
                  },
                  (v12/*:: as any*/),
                  (v32/*:: as any*/)
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "ThreatScore",
                "kind": "LinkedField",
                "name": "threatScore",
                "plural": false,
                "selections": [
                  (v26/*:: as any*/),
                  (v25/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ThreatScoreSnapshot",
                    "kind": "LinkedField",
                    "name": "history",
                    "plural": true,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "day",
                        "storageKey": null
                      },
                      (v26/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ThreatScoreTerm",
                    "kind": "LinkedField",
                    "name": "terms",
                    "plural": true,
                    "selections": [
                      (v19/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "points",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "basePoints",
                        "storageKey": null
                      },
                      (v33/*:: as any*/),
                      (v34/*:: as any*/),
                      (v36/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "NextGrade",
                    "kind": "LinkedField",
                    "name": "nextGrade",
                    "plural": false,
                    "selections": [
                      (v25/*:: as any*/),
                      (v26/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "fixCount",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ThreatScoreTerm",
                        "kind": "LinkedField",
                        "name": "fixes",
                        "plural": true,
                        "selections": [
                          (v19/*:: as any*/),
                          (v33/*:: as any*/),
                          (v34/*:: as any*/),
                          (v36/*:: as any*/)
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "RiskOverview",
                "kind": "LinkedField",
                "name": "riskOverview",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "scoreChange",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "activeCount",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "SeverityTrend",
                    "kind": "LinkedField",
                    "name": "severities",
                    "plural": true,
                    "selections": [
                      (v33/*:: as any*/),
                      (v12/*:: as any*/),
                      (v32/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "StatusTrend",
                    "kind": "LinkedField",
                    "name": "statuses",
                    "plural": true,
                    "selections": [
                      (v17/*:: as any*/),
                      (v12/*:: as any*/),
                      (v32/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": [
                  {
                    "fields": [
                      {
                        "kind": "Variable",
                        "name": "statuses",
                        "variableName": "topStatuses"
                      }
                    ],
                    "kind": "ObjectValue",
                    "name": "filter"
                  },
                  {
                    "kind": "Literal",
                    "name": "first",
                    "value": 8
                  }
                ],
                "concreteType": "RiskGroupConnection",
                "kind": "LinkedField",
                "name": "riskGroups",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "unlistedCount",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "RiskGroup",
                    "kind": "LinkedField",
                    "name": "nodes",
                    "plural": true,
                    "selections": [
                      (v14/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isLocked",
                        "storageKey": null
                      },
                      (v19/*:: as any*/),
                      (v33/*:: as any*/),
                      (v17/*:: as any*/),
                      (v34/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "latestAssetName",
                        "storageKey": null
                      },
                      (v36/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              (v16/*:: as any*/),
              {
                "alias": null,
                "args": (v37/*:: as any*/),
                "concreteType": "ActivityConnection",
                "kind": "LinkedField",
                "name": "activity",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ActivityEdge",
                    "kind": "LinkedField",
                    "name": "edges",
                    "plural": true,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "Activity",
                        "kind": "LinkedField",
                        "name": "node",
                        "plural": false,
                        "selections": [
                          (v14/*:: as any*/),
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "event",
                            "storageKey": null
                          },
                          (v31/*:: as any*/),
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "description",
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "assetName",
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "actorName",
                            "storageKey": null
                          },
                          (v33/*:: as any*/),
                          (v18/*:: as any*/),
                          {
                            "alias": null,
                            "args": null,
                            "concreteType": "Risk",
                            "kind": "LinkedField",
                            "name": "risk",
                            "plural": false,
                            "selections": [
                              (v16/*:: as any*/),
                              {
                                "alias": null,
                                "args": null,
                                "kind": "ScalarField",
                                "name": "kind",
                                "storageKey": null
                              },
                              (v14/*:: as any*/)
                            ],
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "concreteType": "AttackVector",
                            "kind": "LinkedField",
                            "name": "attackVector",
                            "plural": false,
                            "selections": (v35/*:: as any*/),
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "concreteType": "Supplier",
                            "kind": "LinkedField",
                            "name": "supplier",
                            "plural": false,
                            "selections": (v35/*:: as any*/),
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "concreteType": "Takedown",
                            "kind": "LinkedField",
                            "name": "takedown",
                            "plural": false,
                            "selections": (v35/*:: as any*/),
                            "storageKey": null
                          },
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "__typename",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "cursor",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "PageInfo",
                    "kind": "LinkedField",
                    "name": "pageInfo",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "endCursor",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "hasNextPage",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": "activity(first:25,hideInformational:true)"
              },
              {
                "alias": null,
                "args": (v37/*:: as any*/),
                "filters": [
                  "hideInformational"
                ],
                "handle": "connection",
                "key": "ActivityFeed_activity",
                "kind": "LinkedHandle",
                "name": "activity"
              },
              (v14/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "concreteType": "CompanyCheck",
                "kind": "LinkedField",
                "name": "checks",
                "plural": true,
                "selections": [
                  (v14/*:: as any*/),
                  (v19/*:: as any*/),
                  (v17/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "result",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "openRiskCount",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "lastCheckedAt",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v14/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "userId",
                "storageKey": null
              },
              (v16/*:: as any*/),
              (v19/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "email",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isCustomer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "roles",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "permissions",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "vipPersonUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPasswordChangeRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isSingleSignOn",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isImpersonating",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "avatarUrl",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadNotificationCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadReleaseNoteCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "openSupportRequestCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v14/*:: as any*/),
                  (v16/*:: as any*/),
                  (v19/*:: as any*/),
                  (v38/*:: as any*/),
                  (v39/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v11/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v42/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": (v7/*:: as any*/),
            "concreteType": "Workspace",
            "kind": "LinkedField",
            "name": "workspace",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v19/*:: as any*/),
                  (v27/*:: as any*/),
                  (v38/*:: as any*/),
                  (v39/*:: as any*/),
                  (v28/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v11/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "expiresAt",
                        "storageKey": null
                      },
                      (v29/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "needsAdmin",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "accessRequestedAt",
                    "storageKey": null
                  },
                  (v42/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ScopeStep",
                        "kind": "LinkedField",
                        "name": "steps",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "isDone",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Organisation",
                "kind": "LinkedField",
                "name": "organisation",
                "plural": false,
                "selections": [
                  (v16/*:: as any*/),
                  (v19/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ]
      }
    ]
  },
  "params": {
    "cacheID": "6ddd5d008d2804456beda3a4e1b11a8e",
    "id": null,
    "metadata": {},
    "name": "DashboardScreenQuery",
    "operationKind": "query",
    "text": "query DashboardScreenQuery(\n  $companyUuid: UUID\n  $organisationUuid: UUID\n  $withWorkspace: Boolean!\n  $topStatuses: [RiskStatus!]\n  $kpiFrom: Date\n  $kpiTo: Date\n  $kpiDemo: Boolean\n) {\n  ...workspace_query @include(if: $withWorkspace)\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    ...Portfolio_workspace\n    ...WaitingForStaff_workspace\n    ...MessageTracker_workspace\n    ...LiveKpis_workspace\n    ...LiveRiskSearch_workspace\n    company {\n      ...CompanyDashboard_company_1de4bC\n      id\n    }\n  }\n}\n\nfragment ActivityFeed_company on Company {\n  uuid\n  activity(first: 25, hideInformational: true) {\n    edges {\n      node {\n        id\n        event\n        subject\n        description\n        assetName\n        actorName\n        severity\n        createdAt\n        risk {\n          uuid\n          kind\n          id\n        }\n        attackVector {\n          uuid\n          id\n        }\n        supplier {\n          uuid\n          id\n        }\n        takedown {\n          uuid\n          id\n        }\n        __typename\n      }\n      cursor\n    }\n    pageInfo {\n      endCursor\n      hasNextPage\n    }\n  }\n  id\n}\n\nfragment CompanyDashboard_company_1de4bC on Company {\n  ...TypeTiles_company\n  threatScore {\n    ...ScorePanel_score\n  }\n  riskOverview {\n    scoreChange\n    ...RiskStatusPanel_overview\n  }\n  ...TopRisks_company_3FK27v\n  ...ActivityFeed_company\n  ...LatestChecks_company\n}\n\nfragment CompanyTable_companies on Company {\n  id\n  uuid\n  name\n  isActive\n  isDemo\n  hasDataAccess\n  latestRiskAt\n  organisation {\n    name\n    id\n  }\n  licence {\n    tier\n    isExpired\n  }\n  threatScore {\n    value\n    grade\n    severityCounts {\n      critical\n      high\n      medium\n      low\n      informational\n    }\n  }\n}\n\nfragment ConversationTable_conversations on Conversation {\n  id\n  subject\n  subjectUuid\n  isWithVip\n  status\n  isInternal\n  excerpt\n  authorName\n  writtenAt\n  company {\n    uuid\n    name\n    id\n  }\n}\n\nfragment LatestChecks_company on Company {\n  uuid\n  checks {\n    id\n    name\n    status\n    result\n    openRiskCount\n    lastCheckedAt\n  }\n}\n\nfragment LiveKpis_workspace on Workspace {\n  kpis(from: $kpiFrom, to: $kpiTo, withDemo: $kpiDemo) {\n    from\n    to\n    withDemo\n    measures {\n      key\n      label\n      value\n      previous\n      unit\n      isMoreBetter\n    }\n  }\n}\n\nfragment LiveRiskSearch_workspace on Workspace {\n  recentLiveSearches {\n    uuid\n    domain\n    id\n  }\n}\n\nfragment MessageTracker_workspace on Workspace {\n  conversations(first: 10, filter: {statuses: [WAITING, ANSWERED]}) {\n    nodes {\n      ...ConversationTable_conversations\n      id\n    }\n  }\n  waiting: conversations(first: 0, filter: {statuses: [WAITING]}) {\n    totalCount\n  }\n}\n\nfragment OrganisationSummary_workspace on Workspace {\n  upgradeRequests(first: 0) {\n    totalCount\n  }\n  organisation {\n    stats {\n      restricted\n      expiring\n      expired\n      averageScore\n      assets\n      tiers {\n        tier\n        count\n      }\n      severityCounts {\n        critical\n        high\n        medium\n        low\n        informational\n      }\n    }\n    masterCompany {\n      licence {\n        pool {\n          total\n          handedOut\n        }\n      }\n      id\n    }\n    id\n  }\n}\n\nfragment PersonName_person on Person {\n  name\n  imageUrl\n  isVip\n  withheldEmailCount\n  emails {\n    address\n    id\n  }\n}\n\nfragment Portfolio_workspace on Workspace {\n  ...OrganisationSummary_workspace\n  ...TakedownTracker_workspace\n  ...VipTracker_workspace\n  companies(first: 10, sort: {key: THREAT_SCORE}) {\n    totalCount\n    nodes {\n      ...CompanyTable_companies\n      id\n    }\n  }\n  paid: companies(first: 10, sort: {key: THREAT_SCORE}, filter: {isActive: true, hideExpired: true, tiers: [PRO, PARTNER, ENTERPRISE]}) {\n    nodes {\n      ...CompanyTable_companies\n      id\n    }\n  }\n  A: companies(first: 0, filter: {grade: A}) {\n    totalCount\n  }\n  B: companies(first: 0, filter: {grade: B}) {\n    totalCount\n  }\n  C: companies(first: 0, filter: {grade: C}) {\n    totalCount\n  }\n  D: companies(first: 0, filter: {grade: D}) {\n    totalCount\n  }\n}\n\nfragment RiskStatusPanel_overview on RiskOverview {\n  activeCount\n  severities {\n    severity\n    count\n    change\n  }\n  statuses {\n    status\n    count\n    change\n  }\n}\n\nfragment ScorePanel_score on ThreatScore {\n  value\n  grade\n  history {\n    day\n    value\n  }\n  terms {\n    name\n    points\n    basePoints\n    severity\n    riskCount\n    type {\n      uuid\n      id\n    }\n  }\n  nextGrade {\n    grade\n    value\n    fixCount\n    fixes {\n      name\n      severity\n      riskCount\n      type {\n        uuid\n        id\n      }\n    }\n  }\n}\n\nfragment SetupProgress_company on Company {\n  scopeProfile {\n    steps {\n      isDone\n    }\n  }\n}\n\nfragment TakedownTable_takedowns on Takedown {\n  id\n  uuid\n  url\n  status\n  createdAt\n  updatedAt\n  company {\n    uuid\n    name\n    id\n  }\n  requester {\n    name\n    id\n  }\n  ...badges_takedown\n}\n\nfragment TakedownTracker_workspace on Workspace {\n  takedowns(first: 10, sort: {key: UPDATED_AT}) {\n    nodes {\n      ...TakedownTable_takedowns\n      id\n    }\n  }\n}\n\nfragment TopRisks_company_3FK27v on Company {\n  riskGroups(first: 8, filter: {statuses: $topStatuses}) {\n    unlistedCount\n    nodes {\n      id\n      isLocked\n      name\n      severity\n      status\n      riskCount\n      latestAssetName\n      type {\n        uuid\n        id\n      }\n    }\n  }\n}\n\nfragment TypeTiles_company on Company {\n  assetStats {\n    type\n    count\n    change\n  }\n}\n\nfragment VipTable_profiles on VipProfile {\n  id\n  uuid\n  company {\n    uuid\n    name\n    id\n  }\n  person {\n    uuid\n    guardedCount\n    latestRiskAt\n    threatScore {\n      grade\n      value\n    }\n    severityCounts {\n      critical\n      high\n      medium\n      low\n      informational\n    }\n    ...PersonName_person\n    id\n  }\n}\n\nfragment VipTracker_workspace on Workspace {\n  vipProfiles(first: 10, sort: {key: THREAT_SCORE}) {\n    nodes {\n      ...VipTable_profiles\n      id\n    }\n  }\n}\n\nfragment WaitingForStaff_workspace on Workspace {\n  reviewQueue(first: 0, filter: {isRejected: false}) {\n    totalCount\n  }\n  upgradeRequests(first: 0) {\n    totalCount\n  }\n  waitingSupplierCount\n}\n\nfragment badges_takedown on Takedown {\n  status\n  outcome\n  liveness\n  cameBackAt\n  evidenceStatus\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n\nfragment useShellBrand_organisation on Organisation {\n  name\n  theme {\n    ...theme_theme\n  }\n}\n\nfragment workspace_query on Query {\n  viewer {\n    id\n    userId\n    uuid\n    name\n    email\n    isAdmin\n    isCustomer\n    roles\n    permissions\n    vipPersonUuid\n    isPasswordChangeRequired\n    isMfaRequired\n    isMfaEnabled\n    isSingleSignOn\n    isImpersonating\n    avatarUrl\n    unreadNotificationCount\n    unreadReleaseNoteCount\n    openSupportRequestCount\n    company {\n      id\n      uuid\n      name\n      isMaster\n      hasPendingTerms\n      licence {\n        tier\n      }\n      organisation {\n        ...useShellBrand_organisation\n        id\n      }\n    }\n  }\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    company {\n      id\n      uuid\n      name\n      isActive\n      isMaster\n      hasPendingTerms\n      hasDataAccess\n      threatScore {\n        value\n      }\n      licence {\n        tier\n        expiresAt\n        isExpired\n      }\n      needsAdmin\n      accessRequestedAt\n      organisation {\n        name\n        ...useShellBrand_organisation\n        id\n      }\n      ...SetupProgress_company\n    }\n    organisation {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "533b55c66836b85133a2be6893629e09";

export default node;
